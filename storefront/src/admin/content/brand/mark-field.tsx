import { chakra, Grid } from '@chakra-ui/react'
import type { BrandMark } from '@vitrina/shared/content/brand'
import type { ReactElement } from 'react'
import type { Uploads } from '~/admin/catalog/product-form/use-uploads'
import { DropZone } from '~/ui/drop-zone'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { FieldError } from '~/ui/field'
import { Spinner } from '~/ui/spinner'
import type { BrandForm } from './use-brand-form'

type MarkFieldProps = { mark: BrandMark; form: BrandForm; uploads: Uploads }

export function MarkField({ mark, form, uploads }: MarkFieldProps): ReactElement {
  const t = useT()
  const { [mark]: picture, colors } = form.brand
  const shown = picture && (
    <chakra.img
      src={picture.url}
      alt=""
      w="full"
      h="16"
      p="2"
      objectFit="contain"
      borderRadius="sm"
      style={{ background: colors.background }}
    />
  )
  return (
    <Grid templateColumns="minmax(0, 1fr)" templateRows="1fr" gap="1">
      <DropZone
        p="3"
        placeContent="center stretch"
        icon={uploads.isBusy ? <Spinner /> : shown}
        label={t(picture ? 'brand.mark.replace' : 'brand.mark.add', { mark })}
        hint={picture ? undefined : t(`brand.${mark}.hint`)}
        accept="image/png,image/jpeg,image/webp"
        onPick={(files) => uploads.add(files.slice(0, 1))}
      />
      {uploads.failures.map((failure) => (
        <FieldError key={failure}>{failure}</FieldError>
      ))}
      {picture && (
        <Button variant="link" size="sm" onClick={() => form.change({ [mark]: null })}>
          {t('brand.mark.remove', { mark })}
        </Button>
      )}
    </Grid>
  )
}
