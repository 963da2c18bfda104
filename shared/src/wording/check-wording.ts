import type { Locale } from '../i18n/locales'
import type { MessageId } from '../messages/catalogs'
import { translate, type MessageValues } from '../messages/translate'
import { COUNT, namesOf, placeholdersOf, PLAIN, type Placeholder } from './placeholders'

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
