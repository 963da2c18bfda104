import type { Locale } from '@vitrina/shared/i18n/locales'
import type { MessageId } from '@vitrina/shared/messages/catalogs'
import { bothTexts } from '@vitrina/shared/messages/translate'

/** A select's options, named as the rest of the shop names them. */
export function labelledOptions<Value extends string>(
  values: readonly Value[],
  messageOf: (value: Value) => MessageId,
): { value: Value; label: Record<Locale, string> }[] {
  return values.map((value) => ({ value, label: bothTexts(messageOf(value)) }))
}
