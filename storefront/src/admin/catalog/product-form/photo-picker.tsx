import type { ReactElement } from 'react'
import { DropZone } from '~/ui/drop-zone'
import { CameraIcon } from '~/admin/ui/icons'
import { useT } from '~/lib/use-t'

type PhotoPickerProps = { hint?: string; onPick: (files: File[]) => void }

export function PhotoPicker({ hint, onPick }: PhotoPickerProps): ReactElement {
  const t = useT()
  return (
    <DropZone
      icon={<CameraIcon size={28} />}
      label={t('productForm.addPhotos')}
      hint={hint ?? t('productForm.addPhotosHint')}
      accept="image/*,.heic,.heif"
      multiple
      onPick={onPick}
    />
  )
}
