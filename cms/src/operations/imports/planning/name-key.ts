import { foldKeepingTilde } from '@vitrina/shared/platform/slugify'

/** A name's letters and digits alone. "1 2" is not "12", and a moño is no mono. */
export function nameKey(name: string | null | undefined): string {
  const words = foldKeepingTilde(name ?? '').match(/[\p{L}\p{N}]+/gu) ?? []
  return words.join(' ').replace(/(?<!\d) | (?!\d)/g, '')
}
