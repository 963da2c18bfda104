import type { OptionKind } from '@vitrina/shared/catalog/catalog-terms'
import { fold } from '@vitrina/shared/platform/slugify'

export function optionKindOfName(name: string): OptionKind {
  if (/^(sizes?|tall[ae]s?)$/.test(fold(name))) return 'size'
  return /^(colou?rs?|colores)$/.test(fold(name)) ? 'color' : 'other'
}

/** Equal for names of one option, such as "COLOR" and "Colour". */
export function optionKey(name: string): string {
  const kind = optionKindOfName(name)
  return kind === 'other' ? fold(name) : kind
}

export function optionValueKey(label: string): string {
  return fold(label)
}
