import { fold } from '@vitrina/shared/platform/slugify'
import type { Wording } from './wording'

export const WORDING_FILTERS = ['all', 'shop', 'email', 'changed'] as const
export type WordingFilter = (typeof WORDING_FILTERS)[number]

export function isChanged({ override }: Wording): boolean {
  return Object.values(override).some(Boolean)
}

export function passesFilter(message: Wording, filter: WordingFilter): boolean {
  return filter === 'changed' ? isChanged(message) : filter === 'all' || filter === message.area
}

function textsOf({ id, builtIn, override }: Wording): string[] {
  const texts = [id, ...Object.values(builtIn), ...Object.values(override)]
  return texts.map((text) => fold(text ?? ''))
}

/** Those with every word of `search` in one text, whatever its accents. Exact matches lead. */
export function findWording(messages: Wording[], search: string): Wording[] {
  const words = fold(search).match(/\S+/g)
  if (!words) return messages
  const isExact = (message: Wording): boolean => textsOf(message).includes(words.join(' '))
  return messages
    .filter((message) =>
      textsOf(message).some((text) => words.every((word) => text.includes(word))),
    )
    .sort((a, b) => Number(isExact(b)) - Number(isExact(a)))
}
