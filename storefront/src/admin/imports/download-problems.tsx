import { useState, type ReactElement } from 'react'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { FieldError } from '~/ui/field'
import { doubtSession } from '../session/staff-api'

const KEEP_ADDRESS_MS = 60_000

export function DownloadProblems({ load }: { load: () => Promise<Blob> }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [isLoading, setLoading] = useState(false)
  const [failure, setFailure] = useState<unknown>(null)

  async function download(): Promise<void> {
    setLoading(true)
    setFailure(null)
    try {
      const link = document.createElement('a')
      link.href = URL.createObjectURL(await load())
      link.download = `${t('importScreen.problems.file')}.csv`
      link.click()
      setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS)
    } catch (error) {
      doubtSession(error)
      setFailure(error)
    }
    setLoading(false)
  }

  return (
    <div>
      <Button variant="outline" loading={isLoading} onClick={() => void download()}>
        {t('importScreen.problems.download')}
      </Button>
      {failure !== null && <FieldError mt="2">{errorMessage(failure)}</FieldError>}
    </div>
  )
}
