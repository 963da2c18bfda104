import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'

const ASKS_AGAIN_SECONDS = 10

const STYLE = `
body { display: grid; place-content: center; gap: 2rem; min-height: 90vh; margin: 0 1.5rem; text-align: center }
h1 { max-width: 28ch; margin: 0; font: 1.75rem/1.3 Georgia, serif; text-wrap: balance }
a { justify-self: center; padding: 0.875rem 1.5rem; font: 1rem system-ui, sans-serif; text-decoration: none; color: Canvas; background: CanvasText }
`

/** For a person whose page could not be had. It needs nothing else, and asks again by itself. */
export function plainPage(locale: Locale, reason: MessageId): string {
  const message = escapeMarkup(translate(locale, reason))
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="${ASKS_AGAIN_SECONDS}">
<title>${message}</title>
<style>${STYLE}</style>
<h1>${message}</h1>
<a href="">${escapeMarkup(translate(locale, 'error.refresh'))}</a>
</html>`
}
