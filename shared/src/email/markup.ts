const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

export interface Markup {
  html: string
}

type Part = string | number | Markup | Markup[]

function toHtml(part: Part): string {
  if (Array.isArray(part)) return part.map(toHtml).join('')
  if (typeof part === 'object') return part.html
  return String(part).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '')
}

/** A template tag that escapes whatever it is given, except other markup. */
export function markup(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: String.raw({ raw: fixed }, ...parts.map(toHtml)) }
}

export function multiline(text: string): Markup {
  return { html: toHtml(text).replace(/\r\n?|\n/g, '<br>') }
}
