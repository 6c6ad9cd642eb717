/** The address of a page or file of this site, under whatever base path it was built for. */
export function siteUrl(path: string): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, '');
}
