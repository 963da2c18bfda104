/** Opens a provider's page after this one in the history, so that Back returns here. */
export function leaveFor(url: string): void {
  // Back keeps the scroll, which may still be the checkout's, and the news is at the top.
  scrollTo(0, 0)
  location.assign(url)
}
