import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds serious or critical on the page as it stands, in a theme, by all its rules. */
export async function axeFindings(page, theme) {
  await page.evaluate(async (name) => {
    document.documentElement.dataset.theme = name;
    await document.fonts.ready;
    // The second frame comes after all that answers to a change of size.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, theme);
  // Axe does not judge the contrast of text on a gradient, so the scroll shadows are taken away.
  const plain = await page.addStyleTag({ content: '* { --scroll-lines: initial !important }' });
  const { violations } = await new AxeBuilder({ page })
    // Both only save time: the site has no frames, and what passes need not be listed.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  await plain.evaluate((style) => style.remove());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
}
