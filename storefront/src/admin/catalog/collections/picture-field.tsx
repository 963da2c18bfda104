import { chakra, Flex } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { DropZone } from '~/ui/drop-zone'
import { CameraIcon } from '~/admin/ui/icons'
import { ProgressBar } from '~/admin/ui/progress-bar'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Picture } from '~/ui/picture'
import type { Uploads } from '../product-form/use-uploads'
import type { PartProps } from './collection-draft'

export function PictureField({
  draft: { image },
  edit,
  uploads,
}: PartProps & { uploads: Uploads }): ReactElement {
  const t = useT()
  const [file] = uploads.waiting
  return (
    <>
      <Flex gap="3">
        {image && (
          <chakra.div flex="1" minW="0">
            <Picture picture={image.picture} alt="" aspectRatio="3 / 2" sizes="20rem" />
            <Button variant="link" onClick={() => edit(() => ({ image: null }))}>
              {t('collections.picture.remove')}
            </Button>
          </chakra.div>
        )}
        <DropZone
          flex="1"
          minW="0"
          icon={<CameraIcon size={28} />}
          label={t(image ? 'collections.picture.change' : 'collections.picture.add')}
          hint={image ? undefined : t('collections.picture.hint')}
          accept="image/*,.heic,.heif"
          onPick={uploads.add}
        />
      </Flex>
      {file && <ProgressBar aria-label={file.name} done={uploads.progress} total={1} />}
      {uploads.failures[0] && (
        <Alert tone="danger" title={t('productForm.uploadFailed')}>
          {uploads.failures[0]}
        </Alert>
      )}
    </>
  )
}
