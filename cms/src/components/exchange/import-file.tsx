import { Button } from '@payloadcms/ui'
import { useRef, type ChangeEvent, type ReactNode } from 'react'
import { useSay } from '../desk/use-say'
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
        <h2>{say('exchange.import.title')}</h2>
        <p>{say('exchange.import.help')}</p>
        <div className="exchange__actions">
          <Button buttonStyle="secondary" onClick={() => isBusy || picker.current?.click()}>
            {say('exchange.import.choose')}
          </Button>
          <input ref={picker} type="file" hidden onChange={pick} />
        </div>
        <p role="status">{isBusy && say('exchange.working')}</p>
      </section>
      {refusal && (
        <div role="alert" className="exchange__refusal exchange__wide">
          <strong>{say('exchange.import.refused', { name: refusal.name })}</strong>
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
