/** Opens a provider's page after this one in the history, so that Back returns here. */
export function leaveFor(url: string): void {
  location.assign(url)
}
