/// <reference types="@astrojs/starlight" />

// `astro check` knows each component's own type. Plain `tsc` needs only to know that they exist.
declare module '*.astro';
