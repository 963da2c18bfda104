import type { ReactElement } from 'react'
import { ReviewList } from '~/admin/audience/reviews/review-list'
import { Allowed } from '../session/allowed'

export default function Reviews(): ReactElement {
  return (
    <Allowed to="sales">
      <ReviewList />
    </Allowed>
  )
}
