import { Button, toast } from '@payloadcms/ui'
import { LOCALES, type Locale, type Localized } from '@vitrina/shared/i18n/locales'
import { useState, type FormEvent, type ReactNode } from 'react'
import useSWRMutation from 'swr/mutation'
import { isChanged } from '../../modules/localization/wording/find-wording'
import type { Wording } from '../../modules/localization/wording/wording'
import { refusalOf, useApi } from '../lib/use-api'
import type { Labels } from './labels'
import { WordingText } from './wording-text'

interface Props {
  message: Wording
  draft: Localized | undefined
  labels: Labels
  onDraft: (draft: Localized | undefined) => void
  onSaved: (saved: Wording) => void
}

export function WordingRow({ message, draft, labels, onDraft, onSaved }: Props): ReactNode {
  const { ask } = useApi()
  const [problems, setProblems] = useState<Record<string, string>>({})
  const { trigger, isMutating: isBusy } = useSWRMutation(
    `/api/staff/wording/${message.id}`,
    (path, { arg: texts }: { arg: Localized }) =>
      ask<Wording>(path, { method: 'PATCH', body: { texts } }),
  )

  async function send(texts: Localized, stillTyped?: Localized): Promise<void> {
    if (isBusy) return
    try {
      onSaved(await trigger(texts))
      keepOnly(stillTyped)
      toast.success(labels['wording.saved'])
    } catch (failure) {
      const refusal = refusalOf(failure)
      setProblems(refusal?.fields ?? {})
      toast.error(refusal?.message ?? labels['wording.failed'])
    }
  }

  function keepOnly(typed?: Localized): void {
    setProblems({})
    onDraft(typed)
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    if (draft) void send(draft)
  }

  function reset(locale: Locale): void {
    const others = Object.entries(draft ?? {}).filter(([typedIn]) => typedIn !== locale)
    void send({ [locale]: null }, others.length > 0 ? Object.fromEntries(others) : undefined)
  }

  return (
    <form className="wording__row" aria-label={message.id} aria-busy={isBusy} onSubmit={submit}>
      <header className="shop-muted">
        {labels[`wording.show.${message.area}`]} · <code>{message.id}</code>
        {(draft || isChanged(message)) && (
          <mark>{labels[draft ? 'wording.unsaved' : 'wording.changed']}</mark>
        )}
      </header>
      {LOCALES.map((locale) => (
        <WordingText
          key={locale}
          {...{ message, locale, labels, isBusy }}
          typed={draft?.[locale]}
          problem={problems[locale]}
          onType={(text) => onDraft({ ...draft, [locale]: text })}
          onReset={() => reset(locale)}
        />
      ))}
      {draft && (
        <footer>
          <Button type="submit" size="large" margin={false}>
            {labels['wording.save']}
          </Button>
          <Button buttonStyle="secondary" size="large" margin={false} onClick={() => keepOnly()}>
            {labels['wording.discard']}
          </Button>
          {/[{<]/.test(message.builtIn.es) && (
            <p className="shop-muted">{labels['wording.keepPlaceholders']}</p>
          )}
        </footer>
      )}
    </form>
  )
}
