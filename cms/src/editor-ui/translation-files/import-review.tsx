import { Button } from '@payloadcms/ui'
import { useEffect, useId, useRef, type ReactNode } from 'react'
import { OUTCOMES, type ImportOptions } from '../../modules/localization/translation-files/report'
import { useSay } from '../lib/use-say'
import { OutcomeList } from './outcome-list'
import type { Review } from './use-import'

interface Props {
  review: Review
  isBusy: boolean
  onOptions: (changes: Partial<ImportOptions>) => void
  onConfirm: () => void
  onClose: () => void
}

/** What a file would change, and afterwards what it left out. */
export function ImportReview({ review, isBusy, onOptions, onConfirm, onClose }: Props): ReactNode {
  const say = useSay()
  const headingId = useId()
  const heading = useRef<HTMLHeadingElement>(null)
  const { name, options, report, isImported } = review
  const { counts, target } = report
  useEffect(() => heading.current?.focus(), [isImported])

  const outcomes = OUTCOMES.filter((each) => counts[each] > 0 && !(isImported && each === 'ready'))
  const choices = [
    ...(counts.problem > 0 && counts.ready > 0 ? (['skipProblems'] as const) : []),
    ...(counts.conflict > 0 || options.replace ? (['replace'] as const) : []),
  ]
  return (
    <section
      className="translation-files__review translation-files__wide"
      aria-labelledby={headingId}
    >
      <h2 id={headingId} ref={heading} tabIndex={-1}>
        {isImported
          ? say('translationFile.import.done', { count: counts.ready })
          : say('translationFile.import.preview', { name, target })}
      </h2>
      {outcomes.map((outcome) => (
        <OutcomeList key={outcome} outcome={outcome} report={report} />
      ))}
      {!isImported &&
        choices.map((choice) => (
          <label key={choice} className="translation-files__choice">
            <input
              type="checkbox"
              checked={options[choice]}
              onChange={({ target: { checked } }) => onOptions({ [choice]: checked })}
            />
            {say(`translationFile.import.${choice}`)}
          </label>
        ))}
      {!isImported && counts.ready === 0 && <p>{say('translationFile.import.nothing')}</p>}
      <div className="translation-files__actions">
        {!isImported && counts.ready > 0 && (
          <Button disabled={counts.problem > 0 && !options.skipProblems} onClick={onConfirm}>
            {isBusy
              ? say('translationFile.working')
              : say('translationFile.import.confirm', { count: counts.ready })}
          </Button>
        )}
        <Button buttonStyle="secondary" disabled={isBusy} onClick={onClose}>
          {say('translationFile.import.close')}
        </Button>
      </div>
    </section>
  )
}
