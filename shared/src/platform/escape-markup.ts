const ENTITY_NAMES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }

/**
 * For text and double-quoted attributes, in HTML or XML. `numeric` writes `&#38;` for `&amp;`, and
 * also escapes apostrophes, as the feeds and the sitemap do.
 */
export function escapeMarkup(text: string, { numeric = false } = {}): string {
  return numeric
    ? text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    : text.replace(/[&<>"]/g, (mark) => `&${ENTITY_NAMES[mark]};`)
}
