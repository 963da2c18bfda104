import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { MessageValues } from '@vitrina/shared/i18n/translate'

type CodeOf<Id> = Id extends `translationFile.file.${infer Code}` ? Code : never

/** Why a file cannot be read at all. `translationFile.file.<code>` is its message. */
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
