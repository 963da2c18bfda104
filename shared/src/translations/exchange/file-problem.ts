import type { MessageId } from '../../messages/catalogs'
import type { MessageValues } from '../../messages/translate'

type CodeOf<Id> = Id extends `exchange.file.${infer Code}` ? Code : never

/** Why a file cannot be read at all. `exchange.file.<code>` is its message. */
export class FileProblem extends Error {
  constructor(
    readonly code: CodeOf<MessageId>,
    readonly values: MessageValues = {},
  ) {
    super(code)
  }
}

/** Short enough for a message, and long enough to tell two ids apart. */
export function quotedId(id: string): string {
  return id.replace(/\p{Cc}+/gu, ' ').slice(0, 150)
}
