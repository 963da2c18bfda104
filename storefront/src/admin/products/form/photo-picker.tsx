import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { DropZone } from '../../ui/drop-zone'
import { CameraIcon } from '../../ui/icons'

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
