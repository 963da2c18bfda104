/** The other forms of a category's name. An import files them all under one category. */
export function singularAndPlural(name: string): string[] {
  return [`${name}s`, `${name}es`, name.replace(/s$/i, ''), name.replace(/es$/i, '')]
}
