/** Opens the phone's own maps where it has Google's. The shop itself calls no one. */
export function mapLink(address: string): string {
  const query = address.replace(/\s*\n\s*/g, ', ')
  return `https://www.google.com/maps/search/?${new URLSearchParams({ api: '1', query })}`
}
