import { Button } from '@payloadcms/ui'
import { useRef, type ChangeEvent, type ReactNode } from 'react'
import { useSay } from '../lib/use-say'
import { ImportReview } from './import-review'
import { useImport } from './use-import'

export function ImportFile({ onImported }: { onImported: () => void }): ReactNode {
  const say = useSay()
  const picker = useRef<HTMLInputElement>(null)
  const { review, refusal, isBusy, choose, changeOptions, confirm, close } = useImport(onImported)

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? []
    if (file) void choose(file)
    // Otherwise choosing the same file again, after mending it, would do nothing.
    target.value = ''
  }

  return (
    <>
      <section>
        <h2>{say('translationFile.import.title')}</h2>
        <p>{say('translationFile.import.help')}</p>
        <div className="translation-files__actions">
          <Button buttonStyle="secondary" onClick={() => isBusy || picker.current?.click()}>
            {say('translationFile.import.choose')}
          </Button>
          <input ref={picker} type="file" hidden onChange={pick} />
        </div>
        <p role="status">{isBusy && say('translationFile.working')}</p>
      </section>
      {refusal && (
        <div role="alert" className="translation-files__refusal translation-files__wide">
          <strong>{say('translationFile.import.refused', { name: refusal.name })}</strong>
          {refusal.reasons.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </div>
      )}
      {review && (
        <ImportReview
          review={review}
          isBusy={isBusy}
          onOptions={changeOptions}
          onConfirm={confirm}
          onClose={close}
        />
      )}
    </>
  )
}
