import { otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import type {
  ImportReport,
  Outcome,
  ReportItem,
} from '@vitrina/shared/translations/exchange/report'
import type { ReactNode } from 'react'
import { useSay } from '../desk/use-say'

function Item({ item, target }: { item: ReportItem; target: Locale }): ReactNode {
  const say = useSay()
  const others = item.ids.length - 1
  const texts = [
    { label: say('exchange.column.source'), text: item.source, lang: otherLocale(target) },
    { label: say('exchange.item.stored'), text: item.stored, lang: target },
    { label: say('exchange.item.translation'), text: item.translation, lang: target },
  ]
  return (
    <li>
      <p>
        <strong>{item.context}</strong>{' '}
        {others > 0 && say('exchange.item.places', { count: others })}
      </p>
      {item.message && <p className="exchange__refusal">{item.message}</p>}
      <dl>
        {texts.map(({ label, text, lang }) => (
          <div key={label} className={text ? undefined : 'exchange__blank'}>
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
  const title = say(`exchange.outcome.${outcome}`, { count: report.counts[outcome] })
  const items = report.items.filter((item) => item.outcome === outcome)
  if (items.length === 0) return <p>{title}</p>
  return (
    <details
      className="exchange__outcome"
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
