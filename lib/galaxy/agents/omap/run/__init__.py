"""Execution, Diagnosis and the QualityValidator: a run from its first job to its outcome."""
