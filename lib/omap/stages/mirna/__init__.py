"""Where miRNAs may cut or repress the members' transcripts."""
