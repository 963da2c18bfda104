import { otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type { ReactNode } from 'react'
import type {
  ImportReport,
  Outcome,
  ReportItem,
} from '../../modules/localization/translation-files/report'
import { useSay } from '../lib/use-say'

function Item({ item, target }: { item: ReportItem; target: Locale }): ReactNode {
  const say = useSay()
  const others = item.ids.length - 1
  const texts = [
    { label: say('translationFile.column.source'), text: item.source, lang: otherLocale(target) },
    { label: say('translationFile.item.stored'), text: item.stored, lang: target },
    { label: say('translationFile.item.translation'), text: item.translation, lang: target },
  ]
  return (
    <li>
      <p>
        <strong>{item.context}</strong>{' '}
        {others > 0 && say('translationFile.item.places', { count: others })}
      </p>
      {item.message && <p className="translation-files__refusal">{item.message}</p>}
      <dl>
        {texts.map(({ label, text, lang }) => (
          <div key={label} className={text ? undefined : 'translation-files__blank'}>
            <dt>{label}</dt>
            <dd lang={lang}>{text || '—'}</dd>
          </div>
        ))}
      </dl>
    </li>
  )
}

/** A longer list starts folded, to keep the buttons in reach. */
const MAX_UNFOLDED = 10

export function OutcomeList(props: { outcome: Outcome; report: ImportReport }): ReactNode {
  const say = useSay()
  const { outcome, report } = props
  const title = say(`translationFile.outcome.${outcome}`, { count: report.counts[outcome] })
  const items = report.items.filter((item) => item.outcome === outcome)
  if (items.length === 0) return <p>{title}</p>
  return (
    <details
      className="translation-files__outcome"
      data-outcome={outcome}
      open={items.length <= MAX_UNFOLDED}
    >
      <summary>{title}</summary>
      <ul>
        {items.map((item) => (
          <Item key={item.ids[0]} item={item} target={report.target} />
        ))}
      </ul>
    </details>
  )
}
