import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'

export interface Placeholder {
  /** As people write it: `{name}` or `<link>`. */
  name: string
  /** How the value is used. Formatting a name as a date, for one, would throw. */
  use: string
}

const PLURAL_CASE = /^(zero|one|two|few|many|other|=\d+)$/

/** A whole number can be shown as it is, or choose between singular and plural. */
export const COUNT = 'count'
export const PLAIN = 'plain'

function placeholdersIn(element: MessageFormatElement): Placeholder[] {
  if (element.type === TYPE.literal || element.type === TYPE.pound) return []
  if (element.type === TYPE.tag) {
    return [{ name: `<${element.value}>`, use: 'tag' }, ...element.children.flatMap(placeholdersIn)]
  }
  const name = `{${element.value}}`
  if (element.type === TYPE.argument) return [{ name, use: PLAIN }]
  if (element.type !== TYPE.plural && element.type !== TYPE.select) {
    const isCount = element.type === TYPE.number && !element.style
    return [{ name, use: isCount ? COUNT : JSON.stringify([element.type, element.style]) }]
  }

  const cases = Object.keys(element.options).sort()
  const isCount = element.type === TYPE.plural && cases.every((key) => PLURAL_CASE.test(key))
  const inner = Object.values(element.options).flatMap(({ value }) => value.flatMap(placeholdersIn))
  return [{ name, use: isCount ? COUNT : JSON.stringify([element.type, cases]) }, ...inner]
}

/** Every placeholder and tag of an ICU message. Throws the parser's error if it is broken. */
export function placeholdersOf(text: string): Placeholder[] {
  return parse(text).flatMap(placeholdersIn)
}

export function namesOf(placeholders: Placeholder[]): string[] {
  return [...new Set(placeholders.map(({ name }) => name))]
}
