import { DEFAULT_LOCALE, inEachLocale } from '@vitrina/shared/i18n/locales'
import { translate } from '@vitrina/shared/i18n/translate'
import type { PayloadRequest } from 'payload'
import { logActivity } from '../../platform/activity/activity-log'
import type { UnitsSet } from './store'

/** One entry in Activity for all that an import, or its undoing, did to the stock. */
export function logImport(
  req: PayloadRequest,
  message: 'importing.activity' | 'importing.undoActivity',
  counts: Record<string, number>,
  units: UnitsSet,
): Promise<void> {
  const subjects = inEachLocale((locale) => translate(locale, message, counts))
  const changes = [{ what: 'import', ...units }]
  return logActivity(req, { kind: 'stock', subject: subjects[DEFAULT_LOCALE], subjects, changes })
}
