import type { MdastPluginDefinition } from 'satteri';

/** Lets a page link to `/manual/limits/` and still work under a base path. */
export function baseLinks(base: string): MdastPluginDefinition {
  return {
    name: 'base-links',
    link(node, context) {
      // The reference is generated with the base path already in its links.
      const generated = context.fileURL?.pathname.includes('/content/docs/api/');
      if (!generated && /^\/(?!\/)/.test(node.url)) {
        context.setField(node, 'url', base + node.url.slice(1));
      }
    },
  };
}
