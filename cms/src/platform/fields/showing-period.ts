import type { Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts } from '@vitrina/shared/i18n/translate'
import { untilTag } from '@vitrina/shared/platform/cache-tags'
import type { DateFieldValidation, PayloadRequest, RowField } from 'payload'
import { date } from 'payload/shared'
import { tagAnswer } from '../http/answer-tags'
import { say } from '../http/language'

type Moment = Date | string | null

/** As MongoDB holds it, or as Payload gives it. A missing end is open. */
export interface Period {
  from?: Moment
  until?: Moment
}

const validateEnd: DateFieldValidation = (until, options) => {
  const { from }: Period = options.siblingData
  if (from && until && new Date(until) <= new Date(from))
    return say(options.req, 'period.backwards')
  return date(until, options)
}

/** The fields `from` and `until`, which /cms shows on the shop's clock. */
export function periodFields(): RowField {
  return {
    type: 'row',
    fields: [
      { name: 'from', type: 'date', label: bothTexts('period.from') },
      {
        name: 'until',
        type: 'date',
        label: bothTexts('period.until'),
        validate: validateEnd,
        admin: { custom: { isEnd: true } },
      },
    ],
  }
}

const STATES = {
  hidden: bothTexts('sections.state.hidden'),
  from: bothTexts('sections.state.from'),
  until: bothTexts('sections.state.until'),
  ended: bothTexts('sections.state.ended'),
}

/** For a row with `periodFields`: its label, which says when it shows. */
export function timedRowLabel(kind: Record<Locale, string>): { path: string; clientProps: object } {
  const path = '/editor-ui/fields/section-label#SectionLabel'
  return { path, clientProps: { kind, states: STATES } }
}

/** Whether it shows now. A `publicEndpoint`'s answer is then kept only until that changes. */
export function isShowing(req: PayloadRequest, { from, until }: Period): boolean {
  const now = Date.now()
  const start = from ? new Date(from).getTime() : -Infinity
  const end = until ? new Date(until).getTime() : Infinity
  const next = now < start ? start : end
  if (now < next && next < Infinity) tagAnswer(req, untilTag(next))
  return start <= now && now < end
}
