import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'

export interface Markup {
  html: string
}

type Part = string | number | Markup | Markup[]

function toHtml(part: Part): string {
  if (Array.isArray(part)) return part.map(toHtml).join('')
  if (typeof part === 'object') return part.html
  return escapeMarkup(String(part))
}

/** A template tag that escapes all but other markup. Its attributes need double quotes. */
export function markup(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: String.raw({ raw: fixed }, ...parts.map(toHtml)) }
}

export function multiline(text: string): Markup {
  return { html: toHtml(text).replace(/\r\n?|\n/g, '<br>') }
}
