import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate, type MessageValues } from '@vitrina/shared/i18n/translate'

interface Placeholder {
  /** As people write it: `{name}` or `<link>`. */
  name: string
  /** How the value is used. Formatting a name as a date, for one, would throw. */
  use: string
}

const PLURAL_CASE = /^(zero|one|two|few|many|other|=\d+)$/

/** A whole number can be shown as it is, or choose between singular and plural. */
const COUNT = 'count'
const PLAIN = 'plain'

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
function placeholdersOf(text: string): Placeholder[] {
  return parse(text).flatMap(placeholdersIn)
}

function namesOf(placeholders: Placeholder[]): string[] {
  return [...new Set(placeholders.map(({ name }) => name))]
}

export const MAX_WORDING_LENGTH = 2000

interface Problem {
  id: MessageId
  values?: MessageValues
}

/** The parser names the kind of fault in its message, and says where it is. */
function syntaxProblem(error: unknown): Problem {
  const { message, location } = error as Error & { location?: { start: { offset: number } } }
  const values = { position: (location?.start.offset ?? 0) + 1 }
  if (message.includes('TAG')) return { id: 'wording.brokenTag', values }
  if (/PLURAL|SELECT|OTHER/.test(message)) return { id: 'wording.brokenCases', values }
  return { id: 'wording.brokenBraces', values }
}

function placeholderProblem(written: Placeholder[], expected: Placeholder[]): Problem | null {
  const [names, expectedNames] = [namesOf(written), namesOf(expected)]
  const unknown = names.find((name) => !expectedNames.includes(name))
  if (unknown) {
    const values = { name: unknown, count: expectedNames.length, names: expectedNames.join(', ') }
    return { id: 'wording.unknownPlaceholder', values }
  }
  const missing = expectedNames.find((name) => !names.includes(name))
  if (missing) return { id: 'wording.missingPlaceholder', values: { name: missing } }

  const isExpected = ({ name, use }: Placeholder): boolean =>
    expected.some(
      (known) =>
        known.name === name && (known.use === use || (known.use === COUNT && use === PLAIN)),
    )
  const changed = written.find((placeholder) => !isExpected(placeholder))
  return changed ? { id: 'wording.changedPlaceholder', values: { name: changed.name } } : null
}

function findProblem(text: string, builtIn: Record<Locale, string>): Problem | null {
  if (text.length > MAX_WORDING_LENGTH) return { id: 'field.tooLong' }
  // One language may need a plural where the other doesn't.
  const expected = Object.values(builtIn).flatMap(placeholdersOf)
  try {
    return placeholderProblem(placeholdersOf(text), expected)
  } catch (error) {
    return syntaxProblem(error)
  }
}

/** Why `text` can't stand for a built-in message, said in `language`; null if it can. */
export function checkWording(
  text: string,
  builtIn: Record<Locale, string>,
  language: Locale,
): string | null {
  const problem = findProblem(text, builtIn)
  return problem && translate(language, problem.id, problem.values)
}
