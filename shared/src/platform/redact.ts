const HIDDEN = '[hidden]'

/** Databases and parsers quote the values that they refuse. Each match runs to the last quote. */
const QUOTED = /\{.*\}|".*"|`.*`|(?<!\w|(?:reading|setting|module) )'(?!\/)[^']*'(?!\w)/gs
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)/g
const QUERY = /(?<=\?)[^\s=]+=\S*/g
const EMAIL = /[^\s<>(),;:/@]+@[^\s<>(),;:/@]+/g
const PHONE = /(?<![\w-])\+?\d(?: ?\d){9,}(?![\w-])/g
const LONG_WORD = /[\w-]{20,}/g
/** A document's id, or a name such as MongoServerSelectionError. */
const NO_TOKEN = /^([0-9a-f]{24}|[A-Z_]+|[A-Z]?[a-z]+([A-Z_-][a-z]{2,})*)$/
const MAX_LENGTH = 1000

export interface LoggedError {
  type: string
  message: string
  code?: string | number
  stack?: string
  cause?: LoggedError
}

/** Takes out of a log's text whatever looks like a secret, a token or someone's data. */
export function redact(text: string): string {
  // A cut may have taken a closing quote, so the rest of an open one goes too.
  const short =
    text.length > MAX_LENGTH ? text.slice(0, MAX_LENGTH).replace(/["'`{].*|\S*$/s, HIDDEN) : text
  return [QUOTED, URL_CREDENTIALS, QUERY, EMAIL, PHONE]
    .reduce((rest, pattern) => rest.replace(pattern, HIDDEN), short)
    .replace(LONG_WORD, (word) => (NO_TOKEN.test(word) ? word : HIDDEN))
}

/** Only these parts, since an error's other fields often hold the request or the document. */
export function redactError(error: unknown, causes = 3): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: redact(String(error)) }

  const { name, message, stack = '', cause } = error
  const code = 'code' in error ? error.code : undefined
  const frames = stack.replace(message, '').match(/(?<=^ +)at .*/gm)
  return {
    type: name,
    message: redact(message),
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    stack: frames?.join('\n'),
    cause: cause && causes > 0 ? redactError(cause, causes - 1) : undefined,
  }
}
