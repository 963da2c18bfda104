/** Opens a provider's page after this one in the history, so that Back returns to the order. */
export function leaveFor(paymentUrl: string): void {
  location.assign(paymentUrl)
}
