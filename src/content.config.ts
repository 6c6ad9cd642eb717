import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';

// Starlight's own loader takes hidden files too, such as the ._name.mdx that macOS leaves on some disks.
const pages = glob({ base: './src/content/docs', pattern: '**/[^_.]*.{md,mdx}' });

export const collections = {
  docs: defineCollection({ loader: pages, schema: docsSchema() }),
  // Starlight's own words stand as they are, but it warns unless this collection has an entry.
  i18n: defineCollection({ loader: () => [{ id: 'en' }], schema: i18nSchema() }),
};
