import { Flex } from '@chakra-ui/react'
import type { PostalCatalog } from '@vitrina/shared/people/postal-codes'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { Group } from '~/admin/settings/group'
import { DropZone } from '~/ui/drop-zone'
import { Muted } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import type { ApiOptions } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { toast } from '~/ui/toast'
import { SHEET_ENDINGS, useFileChoice } from './chosen-file'

const PATH = '/api/staff/postal-codes'

/** The owner's copy of SEPOMEX's catalogue. */
export function PostalCodes(): ReactElement {
  const t = useT()
  const { data, mutate } = useSWR<PostalCatalog>(PATH)
  const [isRemoving, setRemoving] = useState(false)
  const { send, pending, failure } = useSend(async (api, request: ApiOptions) => {
    const catalog = await api<PostalCatalog>(PATH, request)
    await mutate(catalog, { revalidate: false })
    toast({ tone: 'success', title: t('postalCodes.count', { count: catalog.codes }) })
  })
  const { choose, refusal } = useFileChoice(({ content }) => void send({ body: content }))

  return (
    <Group title={t('postalCodes.title')} hint={t('postalCodes.hint')}>
      {data && (
        <Flex wrap="wrap" align="center" justify="space-between" columnGap="4" fontSize="sm">
          <p>{t('postalCodes.count', { count: data.codes })}</p>
          {data.codes > 0 && (
            <Button variant="link" size="sm" color="danger" onClick={() => setRemoving(true)}>
              {t('postalCodes.remove')}
            </Button>
          )}
        </Flex>
      )}
      {pending?.body ? (
        <Muted role="status" fontSize="sm">
          {t('postalCodes.reading')}
        </Muted>
      ) : (
        <DropZone
          label={t('importScreen.choose')}
          hint={t('postalCodes.file')}
          accept={`.zip,${SHEET_ENDINGS}`}
          onPick={choose}
        />
      )}
      {refusal ? <Alert tone="danger">{refusal}</Alert> : <SendFailure failure={failure} />}
      {isRemoving && (
        <ConfirmDialog
          title={t('postalCodes.remove')}
          action={t('products.delete')}
          loading={Boolean(pending)}
          onConfirm={() => send({ method: 'DELETE' }).then(() => setRemoving(false))}
          onClose={() => setRemoving(false)}
        >
          {t('postalCodes.remove.hint')}
        </ConfirmDialog>
      )}
    </Group>
  )
}
