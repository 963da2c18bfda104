export function DeskView(): null {
  return null
}
