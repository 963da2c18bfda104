import type { Locale } from '@vitrina/shared/i18n/locales'
import { useId, type KeyboardEvent, type ReactNode } from 'react'
import type { Wording } from '../../modules/localization/wording/wording'
import type { Labels } from './labels'

interface Props {
  message: Wording
  locale: Locale
  labels: Labels
  isBusy: boolean
  typed: string | null | undefined
  problem: string | undefined
  onType: (text: string) => void
  onReset: () => void
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
  event.preventDefault()
  event.currentTarget.form?.requestSubmit()
}

/** One language of one message. */
export function WordingText({ message, locale, labels, problem, ...props }: Props): ReactNode {
  const id = useId()
  const [builtIn, override] = [message.builtIn[locale], message.override[locale]]
  return (
    <div>
      <label htmlFor={id}>{labels[`wording.in.${locale}`]}</label>
      <textarea
        id={id}
        lang={locale}
        rows={1}
        value={props.typed ?? override ?? builtIn}
        placeholder={builtIn}
        readOnly={props.isBusy}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && `${id}-problem`}
        onChange={({ target }) => props.onType(target.value)}
        onKeyDown={submitOnEnter}
      />
      {problem && (
        <p id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
      {(override ?? props.typed ?? builtIn) !== builtIn && (
        <p className="shop-muted">
          {labels['wording.builtIn']} <span lang={locale}>{builtIn}</span>
        </p>
      )}
      {override && (
        <button type="button" className="wording__reset" onClick={props.onReset}>
          {labels['wording.reset']}
        </button>
      )}
    </div>
  )
}
