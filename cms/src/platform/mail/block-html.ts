import type { EmailBlock, EmailFact, EmailItem, EmailLook } from './email'
import { headingFont } from './fonts'
import { markup, multiline, type Markup } from './markup'

const TABLE = markup`role="presentation" width="100%" cellpadding="0" cellspacing="0"`
const AMOUNT = 'text-align:right;white-space:nowrap;padding-left:16px;'

const ruled = ({ shades }: EmailLook): string =>
  `padding:12px 0;border-top:1px solid ${shades.border};vertical-align:top;`
const muted = ({ shades }: EmailLook): string => `color:${shades['fg-muted']};`
const small = (look: EmailLook): string => `font-size:13px;line-height:1.5;${muted(look)}`

function factRows(facts: EmailFact[], look: EmailLook): Markup[] {
  return facts.map(
    ({ label, value }) => markup`<tr>
<td width="32%" style="${ruled(look)}padding-right:16px;word-break:normal;${muted(look)}">${label}</td>
<td style="${ruled(look)}">${multiline(value)}</td></tr>`,
  )
}

function itemRows(items: EmailItem[], look: EmailLook): Markup[] {
  return items.map(
    ({ name, detail, quantity, amount }) => markup`<tr>
<td style="${ruled(look)}">${quantity} × ${name}<div style="${small(look)}">${detail ?? ''}</div></td>
<td style="${ruled(look)}${AMOUNT}">${amount}</td></tr>`,
  )
}

function totalRows(totals: EmailFact[], look: EmailLook): Markup[] {
  return totals.map(({ label, value }, index) => {
    const rule = index === 0 ? ruled(look) : ''
    const weight = index === totals.length - 1 ? 'font-size:18px;font-weight:600;' : muted(look)
    const style = `padding-top:4px;${rule}padding-bottom:4px;${weight}`
    return markup`<tr><td style="${style}">${label}</td><td style="${style}${AMOUNT}">${value}</td></tr>`
  })
}

// Tables and inline styles, because many mail programs understand nothing else.
export function blockHtml(block: EmailBlock, look: EmailLook): Markup {
  const { shades, radius } = look
  switch (block.type) {
    case 'heading':
      return markup`<h2 style="margin:28px 0 12px;font:${headingFont(look, '20px/1.3')}">${block.text}</h2>`
    case 'paragraph':
      return markup`<p style="margin:0 0 16px">${multiline(block.text)}</p>`
    case 'code':
      return markup`<p style="margin:0 0 20px;font-size:32px;font-weight:600;letter-spacing:6px">${block.text}</p>`
    case 'note':
      return markup`<p style="margin:0 0 12px;${small(look)}">${multiline(block.text)}</p>`
    case 'button':
      if (block.isSecondary)
        return markup`<p style="margin:0 0 16px"><a href="${block.url}" target="_blank" rel="noopener noreferrer" style="color:${shades.accent};font-weight:600">${block.label}</a></p>`
      return markup`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0"><tr>
<td bgcolor="${shades.fg}" style="border-radius:${radius}px;mso-padding-alt:14px 28px">
<a href="${block.url}" target="_blank" rel="noopener noreferrer" style="display:inline-block;padding:14px 28px;color:${shades.bg};font-weight:600;text-decoration:none">${block.label}</a>
</td></tr></table>`
    case 'facts':
      return markup`<table ${TABLE} style="margin:0 0 16px">${factRows(block.facts, look)}</table>`
    case 'items':
      return markup`<table ${TABLE} style="margin:0 0 24px">${itemRows(block.items, look)}${totalRows(block.totals, look)}</table>`
  }
}
