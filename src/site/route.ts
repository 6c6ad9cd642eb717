import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import { chapterOf } from './chapters.ts';

// A lesson is read from top to bottom, so its figures get the room of the table of contents.
export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route } }) => {
  if (chapterOf(route.id)) route.toc = undefined;
});
