import type { ReactElement } from 'react'
import { useSend } from '~/forms/use-send'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { FieldError } from '~/ui/field'

const KEEP_ADDRESS_MS = 60_000

export function DownloadProblems({ load }: { load: () => Promise<Blob> }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const { send, isBusy, failure } = useSend(async () => {
    const link = document.createElement('a')
    link.href = URL.createObjectURL(await load())
    link.download = `${t('importScreen.problems.file')}.csv`
    link.click()
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS)
  })

  return (
    <div>
      <Button variant="outline" loading={isBusy} onClick={() => void send()}>
        {t('importScreen.problems.download')}
      </Button>
      {failure !== undefined && <FieldError mt="2">{errorMessage(failure)}</FieldError>}
    </div>
  )
}
