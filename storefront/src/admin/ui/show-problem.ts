/** The focus alone would leave a field's message behind a form's footer. */
export function showProblem(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true })
  element?.scrollIntoView({ block: 'center' })
}
