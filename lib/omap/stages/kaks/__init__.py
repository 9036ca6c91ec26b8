"""Ka, Ks, selection and age of duplicate pairs."""
