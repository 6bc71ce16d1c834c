def touch(alpha1, alpha2, threshold):
    solid1 = alpha1 == 255
    solid2 = alpha2 == 255
    return solid1 and solid2
