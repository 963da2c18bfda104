// WooCommerce has no search texts of its own. Its export holds those of Rank Math and Yoast.

export const SEO_PLUGIN_HEADERS = {
  searchTitle: ['Meta: rank_math_title', 'Meta: _yoast_wpseo_title'],
  searchDescription: ['Meta: rank_math_description', 'Meta: _yoast_wpseo_metadesc'],
}

/** Yoast writes `%%title%%`, and Rank Math `%title%`. */
const VARIABLE = /%%?([a-z_]+)(?:\([^)]*\))?%%?/g

/** Empty where it says only the name, or has a variable that only WordPress could fill. */
export function fillVariables(template: string, name: string): string {
  // The shop adds its own name to every title.
  const values = new Map(Object.entries({ title: name, sep: '-', sitename: '', page: '' }))
  const used = [...template.matchAll(VARIABLE)].map(([, variable = '']) => variable)
  if (used.length === 0) return template
  if (!used.every((variable) => values.has(variable))) return ''
  const text = template
    .replace(VARIABLE, (_, variable: string) => values.get(variable) ?? '')
    .replace(/\s+/g, ' ')
    .replace(/^( ?[-|–·])+|([-|–·] ?)+$/g, '')
    .trim()
  return text === name ? '' : text
}
