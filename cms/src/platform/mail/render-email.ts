import { FORMAT_LOCALES } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { blockHtml } from './block-html'
import type { Email, EmailBlock, EmailFact, EmailItem, Sender } from './email'
import { headingFont, SANS } from './fonts'
import { markup, multiline, type Markup } from './markup'

export interface RenderedEmail {
  subject: string
  html: string
  text: string
}

/** For headers, where a line break would start another header. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').trim()
}

function withWholeLink(block: EmailBlock, shopUrl: string): EmailBlock {
  if (block.type !== 'button') return block
  const url = new URL(block.url, shopUrl)
  return /^https?:$/.test(url.protocol)
    ? { ...block, url: url.href }
    : { type: 'paragraph', text: block.label }
}

/** Where pictures are blocked, the name shows in the logo's place. */
function letterhead({ name, url, look: { logo } }: Sender): Markup {
  if (!logo) return markup`${name}`
  return markup`<img src="${url}${logo.path}" width="${logo.width}" height="${logo.height}" alt="${name}" style="border:0;font-size:18px">`
}

function pageHtml({ locale, subject, blocks }: Email, sender: Sender): string {
  const { look } = sender
  const { shades, isDark } = look
  const details = sender.details.map((line) => markup`${multiline(line)}<br>`)
  return markup`<!doctype html>
<html lang="${FORMAT_LOCALES[locale]}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><meta name="color-scheme" content="${isDark ? 'dark' : 'light'}">
<title>${subject}</title></head>
<body style="margin:0;padding:0 12px;background:${shades.bg}">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:600px;table-layout:fixed;background:${shades.bg};font:16px/1.6 ${SANS};color:${shades.fg};word-break:break-word">
<tr><td align="center" style="padding:36px 0 28px;font:${headingFont(look, '28px/1.2')}">${letterhead(sender)}</td></tr>
<tr><td style="padding:32px 7% 20px;background:${shades['bg-panel']};border:1px solid ${shades.border};border-top:3px solid ${shades.accent}">
<h1 style="margin:0 0 20px;font:${headingFont(look, '26px/1.25')}">${subject}</h1>
${blocks.map((block) => blockHtml(block, look))}
</td></tr>
<tr><td align="center" style="padding:24px 12px 36px;font-size:13px;color:${shades['fg-muted']}">${details}
<a href="${sender.url}/${locale}" target="_blank" rel="noopener noreferrer" style="color:${shades.accent}">${translate(locale, 'email.visitShop')}</a>
</td></tr></table></body></html>`.html
}

function factLine({ label, value }: EmailFact): string {
  return `${label}: ${value}`
}

function itemLine({ name, detail, quantity, amount }: EmailItem): string {
  return `${quantity} × ${name}${detail ? ` (${detail})` : ''}: ${amount}`
}

function blockText(block: EmailBlock): string {
  switch (block.type) {
    case 'heading':
    case 'paragraph':
    case 'code':
    case 'note':
      return block.text
    case 'button':
      return `${block.label}:\n${block.url}`
    case 'facts':
      return block.facts.map(factLine).join('\n')
    case 'items':
      return [...block.items.map(itemLine), '', ...block.totals.map(factLine)].join('\n')
  }
}

/** The one place where an email gets its look, as HTML and as text. */
export function renderEmail(email: Email, sender: Sender): RenderedEmail {
  const subject = oneLine(email.subject)
  const blocks = email.blocks
    .filter((block) => block.type !== 'facts' || block.facts.length > 0)
    .map((block) => withWholeLink(block, sender.url))
  const signature = ['-- ', sender.name, ...sender.details, sender.url].join('\n')
  return {
    subject,
    html: pageHtml({ ...email, subject, blocks }, sender),
    text: [subject, ...blocks.map(blockText), signature].join('\n\n'),
  }
}
