import type { Locale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import { escapeMarkup } from '@vitrina/shared/platform/escape-markup'
import { RETRY_AFTER_SECONDS } from './headers'

const STYLE = `
body { display: grid; place-content: center; gap: 2rem; min-height: 90vh; margin: 0 1.5rem; text-align: center }
h1 { max-width: 28ch; margin: 0; font: 1.75rem/1.3 Georgia, serif; text-wrap: balance }
a { justify-self: center; padding: 0.875rem 1.5rem; font: 1rem system-ui, sans-serif; text-decoration: none; color: Canvas; background: CanvasText }
`

/** For a person whose page could not be made. It needs nothing else, and asks again by itself. */
export function busyPage(locale: Locale): string {
  const message = escapeMarkup(translate(locale, 'refusal.unavailable'))
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="${2 * RETRY_AFTER_SECONDS}">
<title>${message}</title>
<style>${STYLE}</style>
<h1>${message}</h1>
<a href="">${escapeMarkup(translate(locale, 'error.refresh'))}</a>
</html>`
}
