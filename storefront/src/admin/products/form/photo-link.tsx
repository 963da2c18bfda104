import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { TextField } from '~/ui/text-field'
import { InlineForm } from './inline-form'
import type { Uploads } from './use-uploads'

export function PhotoLink({ uploads }: { uploads: Uploads }): ReactElement {
  const t = useT()
  const [url, setUrl] = useState<string | null>(null)

  return (
    <div>
      <Button
        variant="link"
        px="0"
        my="-2"
        aria-expanded={url !== null}
        onClick={() => setUrl(url === null ? '' : null)}
      >
        {t('photoLink.open')}
      </Button>
      {url !== null && (
        <InlineForm
          mistake={!url.trim() && t('photoLink.notALink')}
          onAdd={() => uploads.addLink(url)}
          onClose={() => setUrl(null)}
        >
          <TextField
            label={t('photoLink.label')}
            type="url"
            placeholder="https://"
            value={url}
            onChange={({ target }) => setUrl(target.value)}
          />
        </InlineForm>
      )}
    </div>
  )
}
