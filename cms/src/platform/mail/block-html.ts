import type { EmailBlock, EmailFact, EmailItem } from './email'
import { markup, multiline, type Markup } from './markup'
import { COLORS, SERIF } from './palette'

const TABLE = markup`role="presentation" width="100%" cellpadding="0" cellspacing="0"`
const RULED = `padding:12px 0;border-top:1px solid ${COLORS.border};vertical-align:top;`
const AMOUNT = 'text-align:right;white-space:nowrap;padding-left:16px;'
const SMALL = `font-size:13px;line-height:1.5;color:${COLORS.muted};`

function factRow({ label, value }: EmailFact): Markup {
  return markup`<tr>
<td width="32%" style="${RULED}padding-right:16px;word-break:normal;color:${COLORS.muted}">${label}</td>
<td style="${RULED}">${multiline(value)}</td></tr>`
}

function itemRow({ name, detail, quantity, amount }: EmailItem): Markup {
  return markup`<tr>
<td style="${RULED}">${quantity} × ${name}<div style="${SMALL}">${detail ?? ''}</div></td>
<td style="${RULED}${AMOUNT}">${amount}</td></tr>`
}

function totalRow({ label, value }: EmailFact, index: number, totals: EmailFact[]): Markup {
  const rule = index === 0 ? RULED : ''
  const weight =
    index === totals.length - 1 ? 'font-size:18px;font-weight:600;' : `color:${COLORS.muted};`
  const style = `padding-top:4px;${rule}padding-bottom:4px;${weight}`
  return markup`<tr><td style="${style}">${label}</td><td style="${style}${AMOUNT}">${value}</td></tr>`
}

// Tables and inline styles, because many mail programs understand nothing else.
export function blockHtml(block: EmailBlock): Markup {
  switch (block.type) {
    case 'heading':
      return markup`<h2 style="margin:28px 0 12px;font:400 20px/1.3 ${SERIF}">${block.text}</h2>`
    case 'paragraph':
      return markup`<p style="margin:0 0 16px">${multiline(block.text)}</p>`
    case 'note':
      return markup`<p style="margin:0 0 12px;${SMALL}">${multiline(block.text)}</p>`
    case 'button':
      if (block.isSecondary)
        return markup`<p style="margin:0 0 16px"><a href="${block.url}" target="_blank" rel="noopener noreferrer" style="color:${COLORS.accent};font-weight:600">${block.label}</a></p>`
      return markup`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0"><tr>
<td bgcolor="${COLORS.ink}" style="border-radius:4px;mso-padding-alt:14px 28px">
<a href="${block.url}" target="_blank" rel="noopener noreferrer" style="display:inline-block;padding:14px 28px;color:${COLORS.page};font-weight:600;text-decoration:none">${block.label}</a>
</td></tr></table>`
    case 'facts':
      return markup`<table ${TABLE} style="margin:0 0 16px">${block.facts.map(factRow)}</table>`
    case 'items':
      return markup`<table ${TABLE} style="margin:0 0 24px">${block.items.map(itemRow)}${block.totals.map(totalRow)}</table>`
  }
}
