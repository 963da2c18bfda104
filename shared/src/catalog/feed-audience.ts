/** Who a product is for, in the words that Google's product feed accepts. */
export type Gender = 'female' | 'male' | 'unisex'

export type AgeGroup = 'newborn' | 'infant' | 'toddler' | 'kids' | 'adult'
